import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Templates as T

SplitView {
    handle: Rectangle {
        implicitWidth: 5
        implicitHeight: 5
        color: T.SplitHandle.hovered || T.SplitHandle.pressed ? Theme.accent : Theme.window
    }
}
