import QtQuick
import QtQuick.Layouts

PlainLabel {
    Layout.fillWidth: true
    visible: text !== ""
    wrapMode: Text.Wrap
    lineHeight: 1.12
}
