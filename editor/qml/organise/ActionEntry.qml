import QtQuick
import Cuelock.Editor

// A line of a menu that takes up no room while it does not apply.
MenuEntry {
    property bool offered: true

    visible: offered
    enabled: offered
    height: offered ? implicitHeight : 0
    label: text
}
