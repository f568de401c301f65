---@param settings table
function love.conf(settings)
  local height = tonumber(os.getenv("SCREEN_HEIGHT"))
  settings.window.width, settings.window.height = height * 16 / 9, height
  -- Neither program waits for a sound card, and these scenes have no use for the rest.
  settings.modules.audio, settings.modules.sound = false, false
  settings.modules.physics, settings.modules.joystick, settings.modules.video = false, false, false
end
