pragma Singleton
import QtQuick
import Cuelock.Editor

QtObject {
    property bool dark: true

    readonly property color window: dark ? "#1b1f24" : "#f1f3f5"
    readonly property color panel: dark ? "#22272e" : "#ffffff"
    readonly property color field: dark ? "#161a1e" : "#ffffff"
    readonly property color button: dark ? "#353c45" : "#eceff2"
    readonly property color line: dark ? "#383f48" : "#d5dae0"
    readonly property color text: dark ? "#e6e9ec" : "#1c2127"
    readonly property color faint: dark ? "#9aa4af" : "#59636e"
    readonly property color accent: dark ? "#5cabec" : "#1667a8"
    readonly property color selection: dark ? "#24425c" : "#d7e9f9"
    readonly property color hover: dark ? "#2b323a" : "#eef2f6"
    readonly property color good: dark ? "#62c584" : "#19733a"
    readonly property color caution: dark ? "#e8b552" : "#8c5c00"
    readonly property color bad: dark ? "#f4847a" : "#b92d20"

    function tone(which: int): color {
        switch (which) {
        case Tone.Good: return good;
        case Tone.Caution: return caution;
        case Tone.Bad: return bad;
        case Tone.Accent: return accent;
        default: return faint;
        }
    }
}
