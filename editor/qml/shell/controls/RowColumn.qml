import QtQuick
import QtQuick.Layouts

// An item for each row of a model, one under another, as one part of a layout. Each must set its own width.
// A Repeater is not put straight into the layout, because Qt 6.4 can crash if a layout is resized just after it has
// lost an item.
Column {
    default property alias delegate: repeater.delegate
    property alias model: repeater.model

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    visible: repeater.count > 0
    spacing: 6

    children: Repeater { id: repeater }
}
