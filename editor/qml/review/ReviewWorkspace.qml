import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// The panes for finding, watching and ruling on matches.
Splitter {
    id: root

    required property Editor editor
    required property Commands commands
    readonly property Preferences preferences: editor.preferences
    readonly property WhatIf whatIf: editor.whatIf
    readonly property DetailsPane details: details

    onResizingChanged: if (!resizing) {
        if (matches.visible) preferences.matchesWidth = matches.width;
        if (details.visible) preferences.detailsWidth = details.width;
    }

    MatchesPane {
        id: matches
        SplitView.preferredWidth: Math.min(root.preferences.matchesWidth, root.width / 4)
        SplitView.minimumWidth: 220
        visible: root.commands.listing && root.preferences.showMatches
        editor: root.editor

        Connections {
            target: root.commands

            function onSearchWanted() {
                root.preferences.showMatches = true;
                matches.focusSearch();
            }
            function onPictureWanted() {
                const time = root.editor.viewer.playhead.time;
                const varied = root.whatIf.active && root.whatIf.altered;
                view.grab(grabbed => root.editor.exporter.picture(grabbed.image, time, varied));
            }
        }
    }

    Splitter {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 360
        orientation: Qt.Vertical
        onResizingChanged: if (!resizing) root.preferences.actionsHeight = actions.height

        ColumnLayout {
            SplitView.fillHeight: true
            SplitView.minimumHeight: 260
            spacing: 0

            PlainLabel {
                Layout.alignment: Qt.AlignCenter
                visible: !root.editor.match.open
                text: root.editor.matches.rows.count > 0 ? "Choose a match from the list." : "There are no matches here yet."
                color: Theme.faint
            }
            ReplayBanner {
                Layout.fillWidth: true
                visible: root.editor.guest !== ""
                editor: root.editor
            }
            MatchHeader {
                Layout.fillWidth: true
                visible: root.editor.match.open
                match: root.editor.match
                onPageWanted: page => details.page = page
            }
            ScoreBar {
                Layout.fillWidth: true
                visible: root.editor.match.current >= 0
                match: root.editor.match
            }
            ViewerPane {
                id: view
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: root.editor.match.open
                viewer: root.editor.viewer
                commands: root.commands
                grabbing: root.whatIf.active
                hintColour: grabbing ? Theme.accent : Theme.tone(root.editor.match.verdictTone)
                hint: {
                    if (grabbing) return "What if: drag a ball to move it, or Shift-drag to aim. The shot as played is dashed.";
                    return root.editor.match.verdictTone === Tone.Good ? "" : root.editor.match.verdictWords;
                }
                onBallDragged: (ball, x, y) => root.whatIf.moveBall(ball, x, y)
                onAimed: (x, y) => root.whatIf.aimAt(x, y)
            }
            PlaybackBar {
                Layout.fillWidth: true
                visible: root.editor.match.open
                commands: root.commands
                playhead: root.editor.viewer.playhead
                contacts: root.whatIf.active ? root.whatIf.varied.contacts : root.whatIf.played.contacts
            }
        }

        ActionList {
            id: actions
            SplitView.preferredHeight: root.preferences.actionsHeight
            SplitView.minimumHeight: 60
            visible: root.editor.match.open
            match: root.editor.match
        }
    }

    DetailsPane {
        id: details
        SplitView.preferredWidth: Math.min(root.preferences.detailsWidth, root.width / 3)
        SplitView.minimumWidth: 300
        visible: root.editor.match.open
        editor: root.editor
        commands: root.commands
    }
}
