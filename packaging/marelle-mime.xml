<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-marelle">
    <comment>Marelle board or game</comment>
    <comment xml:lang="fr">Plateau ou jeu Marelle</comment>
    <sub-class-of type="application/zip"/>
    <icon name="marelle"/>
    <glob pattern="*.marelle"/>
  </mime-type>
</mime-info>
