import QtQuick
import QtQuick.Controls.Fusion

Button {
    implicitHeight: 28
    horizontalPadding: 10
    opacity: enabled ? 1 : 0.5
}
