pragma Singleton
import QtQuick

// The icons that belong to no row. Those of rows are in menu/icon.hpp.
QtObject {
    readonly property string back: "\ue5c4"
    readonly property string close: "\ue5cd"
    readonly property string less: "\ue5cb"
    readonly property string more: "\ue5cc"
    readonly property string tick: "\ue5ca"
    readonly property string pull: "\ue5cf"
    readonly property string play: "\ue037"
    readonly property string hint: "\ue0f0"
    readonly property string camera: "\ue04b"
    readonly property string trophy: "\uea23"
    readonly property string warning: "\ue002"
    readonly property string foul: "\ue153"
    readonly property string referee: "\uea30"
    readonly property string notice: "\ue88e"
    readonly property string chat: "\ue0b7"
    readonly property string message: "\ue158"
}
