pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// The plan of a new tournament, or of the one that is shown.
ArrangeDialog {
    id: root

    required property PlanForm form
    readonly property int labelWidth: 190

    signal keyWanted

    title: form.editing ? "Edit the plan" : "New tournament"
    verb: form.editing ? "Save the plan" : "Open it for entries"
    width: 620
    // Its pages differ in length, and the tabs should stay where they are.
    height: Math.min(660, parent.height - 10)
    ready: form.named
    onConfirmed: form.submit()

    Connections {
        target: root.form

        function onBegun() {
            root.arranger.refusal = "";
            root.open();
            lines.children[0].forceActiveFocus();
        }
    }

    Row {
        spacing: 2

        Repeater {
            model: ["Format", "Match options", "Each round", "Entries and times"]

            FlatButton {
                required property int index
                required property string modelData

                objectName: `page ${modelData}`
                text: modelData
                lit: root.form.page === index
                onClicked: root.form.page = index
            }
        }
    }
    RowColumn {
        id: lines
        model: root.form.lines

        FocusScope {
            id: line

            required property int index
            required property planLine entry
            readonly property choiceRow setting: entry.setting
            readonly property bool choice: setting.choices.length > 0
            readonly property int controlHeight: entry.key === "" ? 0 : 26

            width: lines.width
            height: controlHeight + (remark.visible ? remark.implicitHeight + 3 : 0)

            PlainLabel { width: root.labelWidth - 8; height: 26; visible: !line.entry.tick; text: line.setting.label; color: Theme.faint }
            TextField {
                objectName: line.entry.key
                x: root.labelWidth
                width: line.width - x
                height: 26
                visible: line.entry.field
                enabled: !line.entry.fixed
                opacity: enabled ? 1 : 0.5
                focus: line.entry.field
                text: line.setting.typed
                placeholderText: line.setting.prompt
                onActiveFocusChanged: if (activeFocus) selectAll()
                onTextEdited: root.form.type(line.index, text)
            }
            ChoiceBox {
                objectName: line.entry.key
                x: root.labelWidth
                width: line.width - x
                visible: line.choice
                enabled: !line.entry.fixed
                opacity: enabled ? 1 : 0.5
                font.pixelSize: 13
                entry: line.setting
                onActivated: choice => root.form.choose(line.index, choice)
            }
            TickBox {
                objectName: line.entry.key
                x: root.labelWidth
                height: 26
                visible: line.entry.tick
                text: line.setting.label
                on: line.setting.chosen === 1
                onClicked: root.form.choose(line.index, on ? 0 : 1)
            }
            Paragraph {
                id: remark
                x: root.labelWidth
                y: line.controlHeight + 3
                width: line.width - x
                text: line.entry.remark
                color: Theme.faint
                font.pixelSize: 11
            }
        }
    }
    RowLayout {
        Layout.topMargin: 8
        visible: !root.form.editing && root.form.page === 0

        Paragraph {
            text: "The operator makes you an organiser with: cuelock admin FOLDER grant KEY organiser"
            color: Theme.faint
            font.pixelSize: 11
        }
        PushButton { text: "Copy your key"; onClicked: root.keyWanted() }
    }
}
