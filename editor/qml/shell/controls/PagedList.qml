import QtQuick

// A list with a button at its end that asks for more. Qt 6.4 cannot make a bound component a footer.
RowList {
    id: root

    // The button's text, or nothing if there is no more.
    property alias more: button.text

    signal moreWanted

    bottomMargin: more === "" ? 0 : 40

    PushButton {
        id: button
        parent: root
        anchors { bottom: root.bottom; bottomMargin: 6; horizontalCenter: root.horizontalCenter }
        visible: text !== "" && root.contentY + root.height >= root.originY + root.contentHeight - 1
        onClicked: root.moreWanted()
    }
}
