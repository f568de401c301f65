-- What both the wall and the devices say. `clue` and `hint` have one text for each value of the option `way`.
return {
  start = { fr = "C’est parti", en = "Go" },
  found = { fr = "Trouvé !", en = "Found!" },
  pass = { fr = "Passer", en = "Pass" },
  passed = { fr = "Passé", en = "Passed" },
  get_ready = { fr = "Attention…", en = "Get ready…" },
  guess = { fr = "Quel est le mot secret ?", en = "What is the secret word?" },
  clue = {
    describe = { fr = "Décrivez le mot sans le dire.", en = "Describe the word without saying it." },
    mime = { fr = "Mimez le mot sans parler.", en = "Mime the word without speaking." },
  },
  hint = {
    describe = { fr = "Écoutez la description, et devinez.", en = "Listen to the description, and guess." },
    mime = { fr = "Regardez le mime, et devinez.", en = "Watch the mime, and guess." },
  },
}
