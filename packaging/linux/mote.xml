<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mote+json">
    <comment>Mote particle effect</comment>
    <sub-class-of type="application/json"/>
    <icon name="mote"/>
    <glob pattern="*.mote.json" weight="80"/>
  </mime-type>
</mime-info>
