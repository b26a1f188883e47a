pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Client

// What the scoreboard has to say. If it would be taller than `maximumHeight`, it is drawn smaller.
Item {
    id: root

    required property Panels panels
    required property real maximumHeight
    property bool centred: false
    readonly property ScoreboardModel board: panels.board

    component Entry: Caption {
        x: root.centred ? Math.round((room - width) / 2) : 0
        room: root.width
    }

    objectName: "captions"
    height: column.height * column.scale

    Column {
        id: column
        width: root.width
        spacing: Theme.gap
        scale: Math.min(1, root.maximumHeight / Math.max(1, height))
        transformOrigin: root.centred ? Item.Top : Item.TopLeft

        // An open menu shows the alert and the notice itself.
        Entry { glyph: Glyphs.warning; color: Theme.gold; ink: Theme.ink; text: root.panels.open ? "" : root.board.alert }
        Entry { glyph: Glyphs.warning; ink: Theme.foul; text: root.board.warning }
        Entry { glyph: root.board.foul ? Glyphs.foul : Glyphs.referee; ink: root.board.foul ? Theme.foul : Theme.text; text: root.board.ruling }
        Entry { glyph: Glyphs.notice; ink: Theme.notice; text: root.panels.open ? "" : root.board.notice }
        Entry { objectName: "talk"; glyph: Glyphs.chat; lines: 4; text: root.board.talk }
        // A shortcut leads to the whole of it.
        Entry { glyph: Glyphs.message; color: Theme.notice; ink: Theme.ink; lines: 3; text: root.board.message }
    }
}
