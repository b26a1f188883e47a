pragma Singleton
import QtQuick

// Sizes are for a headset, where a pixel is about three minutes of arc. A window scales them down.
QtObject {
    readonly property color card: "#141a21"
    readonly property color edge: "#34404d"
    readonly property color key: "#26303b"
    readonly property color hover: "#3b4a5b"
    readonly property color text: "#f0f3f6"
    readonly property color faint: "#a7b3c0"
    readonly property color gold: "#f2c14e"
    readonly property color goldHover: "#ffd97a"
    readonly property color ink: "#16191d"
    readonly property color foul: "#ff8f84"
    readonly property color notice: "#9fd8ff"
    readonly property int margin: 28
}
