import QtQuick
import QtQuick.Controls.Fusion
import Cuelock.Editor

ApplicationWindow {
    id: root

    required property Editor editor
    readonly property Preferences preferences: editor.preferences
    readonly property Document table: editor.designer.document
    readonly property string subject: allCommands.designing ? table.title + (table.modified ? " (edited)" : "")
                                                       : (editor.guest || editor.location).replace(/.*\//, "")
    property bool leaving: false

    function rememberSize() {
        preferences.maximised = visibility === Window.Maximized;
        if (visibility === Window.Windowed) {
            preferences.windowWidth = width;
            preferences.windowHeight = height;
        }
    }

    title: (subject === "" ? "" : subject + " – ") + "Cuelock editor"
    minimumWidth: 1000
    minimumHeight: 640
    color: Theme.window
    font.pixelSize: 13
    palette {
        window: Theme.window
        windowText: Theme.text
        base: Theme.field
        text: Theme.text
        button: Theme.button
        buttonText: Theme.text
        highlight: "#2374b5"
        highlightedText: "white"
        placeholderText: Theme.faint
        toolTipBase: Theme.panel
        toolTipText: Theme.text
    }

    Component.onCompleted: {
        Theme.dark = Qt.binding(() => root.preferences.dark);
        width = Math.max(minimumWidth, Math.min(preferences.windowWidth, Screen.width));
        height = Math.max(minimumHeight, Math.min(preferences.windowHeight, Screen.height));
        visibility = preferences.maximised ? Window.Maximized : Window.Windowed;
    }
    onClosing: close => {
        close.accepted = leaving || !table.modified;
        if (!close.accepted) editor.designer.leave();
    }
    onWidthChanged: settled.restart()
    onHeightChanged: settled.restart()

    Timer {
        id: settled
        interval: 300
        onTriggered: root.rememberSize()
    }

    Dialogs {
        id: dialogs
        anchors.fill: parent
        editor: root.editor
    }

    Commands {
        id: allCommands
        editor: root.editor
        dialogs: dialogs
    }

    menuBar: Menus {
        editor: root.editor
        commands: allCommands
        details: review.details
    }

    footer: StatusBar { editor: root.editor }

    WelcomePage {
        anchors.fill: parent
        visible: allCommands.atMatches && root.editor.sourceKind === Editor.Nothing
        editor: root.editor
        commands: allCommands
    }

    ReviewWorkspace {
        id: review
        anchors.fill: parent
        visible: allCommands.atMatches && root.editor.sourceKind !== Editor.Nothing
        editor: root.editor
        commands: allCommands
    }

    // These three are made when they are first wanted, and then kept.
    Loader {
        anchors.fill: parent
        visible: allCommands.designing
        onVisibleChanged: if (visible && status === Loader.Null) {
            setSource("DesignWorkspace.qml", { designer: root.editor.designer, preferences: root.preferences, commands: allCommands });
        }
    }

    Loader {
        anchors.fill: parent
        visible: allCommands.organise.on
        onVisibleChanged: if (visible && status === Loader.Null) {
            setSource("TournamentWorkspace.qml", { editor: root.editor, commands: allCommands });
        }
    }

    Loader {
        anchors.fill: parent
        visible: allCommands.fairPlay.on
        onVisibleChanged: if (visible && status === Loader.Null) {
            setSource("FairPlayWorkspace.qml", { editor: root.editor, commands: allCommands });
        }
    }

    // An item that is hidden would keep the keyboard.
    Connections {
        target: root.editor

        function onWorkspaceChanged() { allCommands.forceActiveFocus(); }
        function onOpened() { allCommands.forceActiveFocus(); }
    }

    Connections {
        target: root.editor.designer

        function onLeft() {
            root.leaving = true;
            root.close();
        }
    }

    DropArea {
        id: dropArea
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => root.editor.openUrl(drop.urls[0])

        Rectangle {
            anchors.fill: parent
            visible: dropArea.containsDrag
            color: Qt.alpha(Theme.accent, 0.15)
            border.color: Theme.accent
            border.width: 3
        }
    }
}
