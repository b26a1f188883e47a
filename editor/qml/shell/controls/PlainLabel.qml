import QtQuick

// All words are shown through this, so that no name or reason can be taken for markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
    font.pixelSize: 13
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
