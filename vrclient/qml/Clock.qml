import QtQuick
import Cuelock.Client

PlainLabel {
    // Negative where there is no clock.
    required property int seconds

    font.pixelSize: 32
    font.bold: true
    color: seconds <= 10 ? Theme.foul : Theme.text
    text: seconds < 0 ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
}
