import QtQuick
import QtQuick.Layouts

PlainLabel {
    Layout.fillWidth: true
    Layout.topMargin: 8
    color: Theme.faint
    font.pixelSize: 11
    font.bold: true
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 0.6
}
