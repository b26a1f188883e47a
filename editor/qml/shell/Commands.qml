import QtQuick
import Cuelock.Editor

// Everything that has a menu entry or a key.
Item {
    id: root

    required property Editor editor
    required property Dialogs dialogs

    readonly property bool designing: editor.workspace === Editor.Designing
    readonly property bool atMatches: editor.workspace === Editor.Reviewing
    readonly property Document table: editor.designer.document
    readonly property TableViewer viewer: designing ? editor.designer.viewer : editor.viewer
    readonly property Playhead playhead: viewer.playhead
    readonly property Preferences preferences: editor.preferences
    readonly property bool reviewing: atMatches && editor.match.open
    readonly property bool inMatch: atMatches && editor.match.current >= 0
    readonly property bool atShot: (atMatches || designing) && playhead.ends > playhead.begins
    readonly property bool listing: editor.sourceKind === Editor.DatabaseFile || editor.sourceKind === Editor.Server

    signal searchWanted
    signal pictureWanted

    readonly property Command open: Command { text: "&Open…"; keys: "Ctrl+O"; onTriggered: root.editor.chooseFile() }
    readonly property Command join: Command {
        text: "Connect to a &server…"; keys: "Ctrl+K"
        onTriggered: root.dialogs.askServer()
    }
    readonly property Command close: Command {
        text: root.editor.guest === "" ? "&Close" : "&Close the replay"; keys: "Ctrl+W"
        enabled: !root.designing && root.editor.sourceKind !== Editor.Nothing
        onTriggered: root.editor.close()
    }
    readonly property Command quit: Command { text: "&Quit"; keys: "Ctrl+Q"; onTriggered: root.editor.designer.leave() }

    readonly property Command exportReplay: Command {
        text: "Export the replay…"; keys: "Ctrl+Shift+E"; enabled: root.reviewing
        onTriggered: root.editor.exporter.replay()
    }
    readonly property Command exportPicture: Command {
        text: "Export a picture…"; keys: "Ctrl+P"; enabled: root.inMatch
        onTriggered: root.pictureWanted()
    }
    readonly property Command exportClip: Command {
        text: "Export a clip of the shot…"; keys: "Ctrl+M"
        enabled: root.inMatch && root.editor.match.atShot && !root.editor.clips.task.running
        onTriggered: root.dialogs.askClip()
    }
    readonly property Command exportShots: Command {
        text: "Export the shots as CSV…"; keys: "Ctrl+E"; enabled: root.reviewing
        onTriggered: root.editor.exporter.shots()
    }
    readonly property Command exportReport: Command {
        text: "Export a report…"; keys: "Ctrl+R"; enabled: root.reviewing
        onTriggered: root.editor.exporter.report()
    }

    readonly property Command review: Command {
        text: "Matches"; keys: "Ctrl+1"; on: root.atMatches
        onTriggered: root.editor.workspace = Editor.Reviewing
    }
    readonly property Command design: Command {
        text: "Table designer"; keys: "Ctrl+2"; on: root.designing
        onTriggered: root.editor.workspace = Editor.Designing
    }
    readonly property Command organise: Command {
        text: "Tournaments"; keys: "Ctrl+3"; on: root.editor.workspace === Editor.Organising
        onTriggered: root.editor.workspace = Editor.Organising
    }
    readonly property Command fairPlay: Command {
        text: "Fair play"; keys: "Ctrl+4"; on: root.editor.workspace === Editor.Investigating
        onTriggered: root.editor.workspace = Editor.Investigating
    }
    readonly property Command saveTable: Command {
        text: "&Save the table"; keys: "Ctrl+S"; enabled: root.designing
        onTriggered: {
            root.forceActiveFocus();  // Commits a field that is being typed in.
            root.editor.designer.save();
        }
    }
    readonly property Command saveTableAs: Command {
        text: "Save the table &as…"; keys: "Ctrl+Shift+S"; enabled: root.designing
        onTriggered: {
            root.forceActiveFocus();
            root.editor.designer.saveAs();
        }
    }
    readonly property Command exportSheet: Command {
        text: "Export the specification sheet…"; keys: "Ctrl+Shift+P"; enabled: root.playTable.enabled
        onTriggered: {
            root.forceActiveFocus();
            root.editor.designer.form.regulation.exportSheet();
        }
    }
    readonly property Command undo: Command {
        text: `&Undo ${root.table.undoText}`; keys: "Ctrl+Z"; enabled: root.designing && root.table.undoText !== ""
        onTriggered: root.table.undo()
    }
    readonly property Command redo: Command {
        text: `&Redo ${root.table.redoText}`; keys: "Ctrl+Shift+Z"; enabled: root.designing && root.table.redoText !== ""
        onTriggered: root.table.redo()
    }
    readonly property Command playTable: Command {
        text: "Play it"; keys: "F5"; enabled: root.designing && root.table.fault === ""
        onTriggered: {
            root.forceActiveFocus();
            root.editor.designer.play();
        }
    }

    readonly property Command find: Command {
        text: "&Find a match"; keys: "Ctrl+F"; enabled: root.listing && root.atMatches
        onTriggered: root.searchWanted()
    }
    readonly property Command goTo: Command {
        text: "&Go to an action…"; keys: "Ctrl+G"; enabled: root.inMatch
        onTriggered: root.dialogs.askAction()
    }
    readonly property Command previousShot: Command {
        text: "Previous shot"; keys: "Up"; enabled: root.inMatch
        onTriggered: root.editor.match.stepShot(-1)
    }
    readonly property Command nextShot: Command {
        text: "Next shot"; keys: "Down"; enabled: root.inMatch
        onTriggered: root.editor.match.stepShot(1)
    }
    readonly property Command play: Command {
        text: root.playhead.playing ? "Pause" : "Play"; keys: "Space"; enabled: root.inMatch || root.atShot
        onTriggered: if (root.atShot || root.editor.match.stepShot(1)) root.playhead.toggle()
    }
    readonly property Command previousContact: Command {
        text: "Previous contact"; keys: "Left"; enabled: root.atShot
        onTriggered: root.playhead.stepContact(-1)
    }
    readonly property Command nextContact: Command {
        text: "Next contact"; keys: "Right"; enabled: root.atShot
        onTriggered: root.playhead.stepContact(1)
    }
    readonly property Command back: Command {
        text: "Back 1 ms"; keys: "Shift+Left"; enabled: root.atShot
        onTriggered: root.playhead.seek(root.playhead.time - 0.001)
    }
    readonly property Command forward: Command {
        text: "Forward 1 ms"; keys: "Shift+Right"; enabled: root.atShot
        onTriggered: root.playhead.seek(root.playhead.time + 0.001)
    }
    readonly property Command toStart: Command {
        text: "To the start"; keys: "Home"; enabled: root.atShot
        onTriggered: root.playhead.seek(root.playhead.begins)
    }
    readonly property Command toEnd: Command {
        text: "To the end"; keys: "End"; enabled: root.atShot
        onTriggered: root.playhead.seek(root.playhead.ends)
    }
    readonly property Command slower: Command { text: "Slower"; keys: "S"; onTriggered: root.playhead.speed -= 1 }
    readonly property Command faster: Command { text: "Faster"; keys: "F"; onTriggered: root.playhead.speed += 1 }

    component CameraCommand: Command {
        required property TableViewer viewer
        required property int view

        on: viewer.view === view
        onTriggered: viewer.look(view)
    }
    readonly property Command orbit: CameraCommand { text: "Orbit"; keys: "1"; viewer: root.viewer; view: TableViewer.Orbit }
    readonly property Command overhead: CameraCommand {
        text: "Overhead"; keys: "2"; viewer: root.viewer; view: TableViewer.Overhead
    }
    readonly property Command behindCue: CameraCommand {
        text: "Behind the cue"; keys: "3"; viewer: root.viewer; view: TableViewer.BehindCue; enabled: root.atShot
    }
    readonly property Command follow: CameraCommand {
        text: "Follow a ball"; keys: "4"; viewer: root.viewer; view: TableViewer.Follow; enabled: root.inMatch || root.atShot
    }

    readonly property Command paths: Command {
        text: "Paths"; keys: "P"; on: root.preferences.paths
        onTriggered: root.preferences.paths = !on
    }
    readonly property Command ghosts: Command {
        text: "Ghost balls"; keys: "G"; on: root.preferences.ghosts
        onTriggered: root.preferences.ghosts = !on
    }
    readonly property Command sound: Command {
        text: "Sound"; keys: "M"; on: root.preferences.sound
        onTriggered: root.preferences.sound = !on
    }
    readonly property Command matches: Command {
        text: "List of matches"; keys: "F9"; on: root.preferences.showMatches; enabled: root.listing && root.atMatches
        onTriggered: root.preferences.showMatches = !on
    }
    readonly property Command dark: Command {
        text: "Dark theme"; keys: "Ctrl+D"; on: root.preferences.dark
        onTriggered: root.preferences.dark = !on
    }

    readonly property Command rule: Command {
        text: "Give a &ruling…"; keys: "Ctrl+L"
        enabled: root.reviewing && root.editor.disputes.connected && !root.editor.disputes.seated
        onTriggered: root.dialogs.askRuling(DisputeController.Ruling)
    }
    readonly property Command pause: Command {
        text: root.editor.disputes.paused ? "Resume play…" : "Pause the match…"; keys: "Ctrl+U"
        enabled: root.rule.enabled && root.editor.disputes.live
        onTriggered: root.dialogs.askRuling(DisputeController.Pausing)
    }
    readonly property Command reverse: Command {
        text: "Re&verse the last ruling…"; keys: "Ctrl+Shift+L"
        enabled: root.rule.enabled && root.editor.disputes.overruled
        onTriggered: root.dialogs.askRuling(DisputeController.Reversing)
    }
    readonly property Command flag: Command {
        text: "&Flag this action…"; keys: "Ctrl+B"
        enabled: root.inMatch && root.editor.disputes.connected && root.editor.disputes.seated
        onTriggered: root.dialogs.askRuling(DisputeController.Flagging)
    }
    readonly property Command help: Command { text: "&Mouse and keys"; keys: "F1"; onTriggered: root.dialogs.showHelp() }
}
