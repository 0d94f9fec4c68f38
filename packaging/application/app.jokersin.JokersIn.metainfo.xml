<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.jokersin.JokersIn</id>
  <name>Jokers In</name>
  <summary>Play role-playing games with ordinary cards</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Jokers In authors</developer_name>
  <description>
    <p>
      Jokers In is a card table for three role-playing games: A Fistful of Aces, Draw! and CARDS.
      It deals, scores the hands, counts the chips and keeps a journal of the story.
    </p>
    <ul>
      <li>Share one laptop without seeing each other’s cards</li>
      <li>Put the public table on a projector</li>
      <li>Take home a recap of the evening</li>
    </ul>
  </description>
  <launchable type="desktop-id">jokers-in.desktop</launchable>
  <provides>
    <binary>jokers-in</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
