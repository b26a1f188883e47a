import QtQuick
import Cuelock.Client

// All text goes through here, so that no name or reason is ever taken for markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.family: "DejaVu Sans"
    font.pixelSize: 26
    verticalAlignment: Text.AlignVCenter
}
