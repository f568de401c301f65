return { own = 42 }
