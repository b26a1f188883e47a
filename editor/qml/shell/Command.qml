import QtQuick
import QtQuick.Controls.Fusion

// Something that the user can do, from a menu, a button or a key.
Action {
    // With no mnemonic.
    readonly property string name: text.replace("&", "")
    property string keys
    // Whether what it switches is on. The state belongs to the editor, so the action is not checkable.
    property bool on: false

    shortcut: keys
}
