import QtQuick
import Cuelock.Client

Rectangle {
    radius: 20
    color: Theme.card
    border.color: Theme.edge
    border.width: 2
}
