import QtQuick
import QtQuick.Controls.Fusion

// A flat button that runs a command, and shows its name and key when it is pointed at.
AbstractButton {
    id: root

    property Command command
    property bool lit: command ? command.on : false
    // An SVG path in a square of 16, which takes the place of the text.
    property string glyph
    readonly property color foreground: lit ? Theme.accent : Theme.text

    text: command ? command.name : ""
    enabled: command ? command.enabled : true
    opacity: enabled ? 1 : 0.35
    hoverEnabled: true
    padding: 6
    horizontalPadding: 9
    onClicked: command?.trigger()
    onGlyphChanged: canvas.requestPaint()
    onForegroundChanged: canvas.requestPaint()
    ToolTip.visible: hovered && command !== null
    ToolTip.delay: 600
    ToolTip.text: command ? `${command.name} (${command.keys})` : ""

    background: Rectangle {
        radius: 4
        color: root.lit || root.down ? Theme.selection : root.hovered ? Theme.hover : "transparent"
        border.width: root.visualFocus ? 1 : 0
        border.color: Theme.accent
    }

    contentItem: PlainLabel {
        text: root.glyph === "" ? root.text : "     "
        horizontalAlignment: Text.AlignHCenter
        color: root.foreground
    }

    Canvas {
        id: canvas
        anchors.centerIn: parent
        visible: root.glyph !== ""
        width: 16
        height: 16
        onPaint: {
            const pen = getContext("2d");
            pen.reset();
            pen.fillStyle = root.foreground;
            pen.path = root.glyph;
            pen.fill();
        }
    }
}
