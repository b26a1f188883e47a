import QtQuick
import QtQuick.Layouts

// An item for each row of a model, one under another, as one part of a layout. Each must set its own width.
// A Repeater is not put straight into the layout, because Qt 6.4 can crash if a layout is resized just after it has
// lost an item.
Column {
    default property alias delegate: repeater.delegate
    property alias model: repeater.model

    // Known before the layout runs, so that wrapped text does not change height in the middle of it.
    width: parent.width
    Layout.preferredWidth: parent.width
    visible: repeater.count > 0
    spacing: 6

    children: Repeater { id: repeater }
}
