pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Client

// The open page. Its title and any notice stay in place, and the rest scrolls.
Card {
    id: root

    required property Panels panels
    property var prompts: []
    property real rowHeight: Theme.control
    readonly property PageModel page: panels.page
    property real inset: Math.round(20 * Theme.zoom)
    // A text that pushes the rows out of sight is read in parts, each of which is a stop for the focus.
    readonly property real hiddenText: Math.min(rows.y + Theme.control, pane.contentHeight) - pane.height
    readonly property real partHeight: Math.max(1, 0.6 * pane.height)
    readonly property int textParts: hiddenText > 0 && !page.typing ? Math.ceil(hiddenText / partHeight) + 1 : 0

    function showFocus() {
        const row = list.itemAt(page.rows.focused);
        if (row) pane.reveal(row);
        if (row && page.rows.focused === page.rows.count - 1 && pane.contentHeight - rows.y - row.y < pane.height) pane.scrollTo(pane.hiddenHeight);
        if (page.textPart >= 0) pane.scrollTo(page.textPart * partHeight);
    }

    objectName: "menu card"
    width: 760
    height: Math.min(920, pane.y + pane.contentHeight + foot.height)
    onTextPartsChanged: panels.setTextParts(textParts)

    Connections {
        target: root.page

        function onTurned() {
            pane.scrollTo(0);
            arrival.restart();
        }

        function onChanged() { root.showFocus(); }
    }

    Connections {
        target: root.page.rows

        function onFocusMoved() { root.showFocus(); }
    }

    ParallelAnimation {
        id: arrival

        NumberAnimation { target: pane; property: "opacity"; from: 0.2; to: 1; duration: Theme.gentle; easing.type: Easing.OutCubic }
        NumberAnimation { target: slide; property: "x"; from: Theme.padding; to: 0; duration: Theme.gentle; easing.type: Easing.OutCubic }
    }

    // Nothing behind the card is clicked or scrolled through it.
    MouseArea { anchors.fill: parent; acceptedButtons: Qt.AllButtons; hoverEnabled: true; onWheel: wheel => wheel.accepted = true }

    Item {
        id: head
        x: root.inset
        y: 0.8 * root.inset
        width: root.width - 2 * root.inset
        height: Math.max(Theme.control, title.implicitHeight)

        PanelButton { id: back; objectName: "back"; visible: root.page.canGoBack; glyph: Glyphs.back; onHit: root.panels.back() }

        PlainLabel {
            id: title
            x: back.visible ? back.width + Theme.padding : 0
            width: clock.x - x - Theme.gap
            height: head.height
            wrapMode: Text.Wrap
            font { family: Theme.displayFamily; pixelSize: Theme.title; weight: Font.Bold }
            text: banner.visible ? "" : root.page.title
        }

        Clock { id: clock; x: close.x - width - Theme.gap; y: (close.height - height) / 2; seconds: root.panels.board.clock }
        PanelButton { id: close; objectName: "close"; x: head.width - width; resting: "transparent"; glyph: Glyphs.close; onHit: root.panels.close() }
    }

    ScrollPane {
        id: pane
        objectName: "menu pane"
        y: Math.round(head.y + head.height + Theme.gap)
        width: root.width
        height: root.height - y - foot.height
        inset: root.inset
        transform: Translate { id: slide }
        onHeightChanged: root.showFocus()
        onContentHeightChanged: root.showFocus()

        PageBanner { id: banner; width: pane.innerWidth; panels: root.panels }

        PlainLabel {
            width: pane.innerWidth
            visible: text !== ""
            wrapMode: Text.Wrap
            lineHeight: 1.12
            font.pixelSize: Math.round((Theme.body + Theme.small) / 2)
            color: Theme.faint
            text: root.page.text
        }

        PlainLabel {
            width: pane.innerWidth
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            // In this font no letter can be taken for a figure.
            font { family: "DejaVu Sans Mono"; pixelSize: 1.3 * Theme.headline; bold: true; letterSpacing: 3 * Theme.unit }
            fontSizeMode: Text.HorizontalFit
            color: Theme.gold
            text: root.page.code
        }

        Image {
            objectName: "page picture"
            width: pane.innerWidth
            height: Math.min(implicitHeight * width / Math.max(1, implicitWidth), 0.6 * width)
            visible: root.page.picture !== ""
            source: visible ? "data:image/svg+xml," + encodeURIComponent(root.page.picture) : ""
            sourceSize.width: 2 * Math.max(1, pane.innerWidth)
            fillMode: Image.PreserveAspectFit
            cache: false
            Accessible.role: Accessible.Graphic
            Accessible.name: root.page.pictureDescription
        }

        Keyboard { width: pane.innerWidth; visible: root.page.typing; panels: root.panels; onFocusCame: key => pane.reveal(key) }

        Flow {
            id: rows
            width: pane.innerWidth
            spacing: Theme.gap
            onPositioningComplete: root.showFocus()

            Repeater {
                id: list
                model: root.page.rows.count

                MenuRow {
                    required property int index

                    width: row.half ? Math.floor((rows.width - rows.spacing) / 2) : rows.width
                    usualHeight: root.rowHeight
                    panels: root.panels
                    row: root.page.rows.at(index)
                    focused: index === root.page.rows.focused
                }
            }
        }

        PlainLabel { width: pane.innerWidth; visible: text !== ""; wrapMode: Text.Wrap; font.pixelSize: Theme.small; color: Theme.faint; text: root.page.footnote }
    }

    Column {
        id: foot
        x: root.inset
        y: root.height - height
        topPadding: Theme.gap
        bottomPadding: 0.8 * root.inset
        spacing: Theme.padding

        Caption { room: head.width; color: Theme.gold; glyph: Glyphs.warning; ink: Theme.ink; text: root.panels.board.alert }
        Caption { room: head.width; color: Theme.well; glyph: Glyphs.notice; ink: Theme.notice; lines: 6; text: root.page.notice }
        Prompts { width: head.width; visible: root.prompts.length > 0; prompts: root.prompts }
    }
}
