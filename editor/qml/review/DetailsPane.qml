pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

Rectangle {
    id: root

    enum Page { Shot, Vary, Coach, Disputes, Record }

    required property Editor editor
    required property Commands commands
    property int page: DetailsPane.Shot

    readonly property Command whatIf: Command {
        text: "What if"; keys: "W"; on: root.page === DetailsPane.Vary; enabled: root.commands.reviewing
        onTriggered: root.page = on ? DetailsPane.Shot : DetailsPane.Vary
    }
    readonly property Command bestShot: Command {
        text: "The best shot here"; keys: "B"; enabled: root.commands.reviewing && root.editor.match.atShot
        onTriggered: {
            root.page = DetailsPane.Shot;
            root.editor.bestShot.search();
        }
    }
    readonly property Command coach: Command {
        text: "Coach"; keys: "K"; on: root.page === DetailsPane.Coach; enabled: root.commands.reviewing
        onTriggered: root.page = on ? DetailsPane.Shot : DetailsPane.Coach
    }
    readonly property Command disputes: Command {
        text: "Disputes"; keys: "D"; on: root.page === DetailsPane.Disputes; enabled: root.commands.reviewing
        onTriggered: root.page = on ? DetailsPane.Shot : DetailsPane.Disputes
    }

    color: Theme.panel
    onPageChanged: {
        editor.whatIf.wanted = page === DetailsPane.Vary;
        editor.coach.wanted = page === DetailsPane.Coach;
    }

    Connections {
        target: root.editor

        function onOpened() { if (root.page === DetailsPane.Vary) root.page = DetailsPane.Shot; }
    }

    ColumnLayout {
        anchors.fill: parent
        visible: root.editor.match.open
        spacing: 0

        RowLayout {
            Layout.margins: 8
            Layout.bottomMargin: 6
            spacing: 2

            Repeater {
                model: ["Shot", "What if", "Coach", "Disputes", "Record"]

                FlatButton {
                    required property int index
                    required property string modelData

                    Layout.fillWidth: true
                    text: modelData
                    lit: root.page === index
                    onClicked: root.page = index
                }
            }
        }
        Rectangle { Layout.fillWidth: true; implicitHeight: 1; color: Theme.line }

        PageStack {
            currentIndex: root.page

            ShotPage { editor: root.editor; onWhatIfWanted: root.page = DetailsPane.Vary }
            WhatIfPage { editor: root.editor }
            CoachPage { editor: root.editor }
            DisputesPage { editor: root.editor; commands: root.commands }
            ScrollColumn {
                Card {
                    heading: root.editor.match.verdict
                    body: root.editor.match.verdictWords
                    tone: root.editor.match.verdictTone
                }
                Repeater {
                    model: root.editor.match.facts

                    CopyableValue {
                        required property labelledValue entry

                        label: entry.label
                        value: entry.value
                    }
                }
            }
        }
    }
}
