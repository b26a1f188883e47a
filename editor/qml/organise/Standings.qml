pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Editor

// The final standings, or the tables of the groups one below another.
RowList {
    id: root

    delegate: Rectangle {
        id: row

        required property int index
        required property standingRow entry

        width: root.width
        height: 30
        color: entry.heading ? "transparent" : Theme.panel

        Rectangle { width: row.width; height: 1; color: Theme.window }
        Rectangle { y: 1; width: 3; height: 29; visible: row.entry.tone !== Tone.Neutral; color: Theme.tone(row.entry.tone) }
        PlainLabel { width: 36; height: 30; horizontalAlignment: Text.AlignRight; text: row.entry.place; font.bold: true }
        Heading { x: 12; y: 11; width: figures.x - x; visible: row.entry.heading; text: row.entry.name }
        PlayerName {
            x: 50
            width: figures.x - x
            height: 30
            visible: !row.entry.heading
            name: row.entry.name
            account: row.entry.account
            bot: row.entry.bot
            remark: row.entry.note
            tone: row.entry.tone
        }
        Row {
            id: figures
            x: Math.min(row.width - 14, 720) - width

            Repeater {
                model: row.entry.figures

                PlainLabel {
                    required property string modelData

                    width: 64
                    height: 30
                    topPadding: row.entry.heading ? 6 : 0
                    horizontalAlignment: Text.AlignRight
                    text: modelData
                    color: row.entry.heading ? Theme.faint : Theme.text
                    font.pixelSize: row.entry.heading ? 11 : 13
                }
            }
        }
    }
}
