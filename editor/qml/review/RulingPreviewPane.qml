pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// All that the chosen ruling will change.
Rectangle {
    id: root

    required property DisputeController disputes
    readonly property RulingPreview preview: disputes.preview

    color: Theme.field
    border.color: preview.revised ? Theme.caution : Theme.line
    radius: 4

    ScrollColumn {
        anchors.fill: parent
        anchors.margins: 1
        gap: 5

        Heading {
            Layout.topMargin: 0
            text: root.preview.changes.length > 1 ? `What this will change: ${root.preview.changes.length} things`
                                                  : "What this will change"
        }
        Paragraph {
            visible: !root.preview.ready && root.preview.failure === ""
            text: root.disputes.option < 0 ? "Choose a decision to see all that it will change." : "Asking the server…"
            color: Theme.faint
        }
        Paragraph { text: root.preview.failure; color: Theme.bad }
        PushButton { visible: root.preview.failure !== ""; text: "Ask again"; onClicked: root.disputes.review() }
        Paragraph {
            visible: root.preview.revised && root.preview.ready
            text: "The tournament has moved on, and this list is new. Read it again. Your reason is kept."
            color: Theme.caution
        }
        Paragraph { text: root.preview.warning; color: Theme.bad; font.bold: true }
        RowColumn {
            id: lines
            model: root.preview.changes

            Paragraph {
                required property string modelData

                width: lines.width
                leftPadding: 14
                text: modelData

                PlainLabel { text: "•"; color: Theme.faint }
            }
        }
    }
}
