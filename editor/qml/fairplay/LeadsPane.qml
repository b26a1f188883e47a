pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Editor

// What a referee can follow up: the narrowest shots, and what people have said.
Rectangle {
    id: root

    required property CaseView shown

    // With a negative action, the match opens as it usually does.
    signal matchWanted(match: real, action: int)

    // Its width before it is first shown, so that its text is not wrapped at none.
    implicitWidth: 320
    color: Theme.panel

    ScrollColumn {
        anchors.fill: parent
        gap: 6

        CopyableValue { label: "Account"; value: root.shown.subject.account }

        Heading { visible: root.shown.narrowest.count > 0; text: "Narrowest shots" }
        RowColumn {
            id: narrowest
            model: root.shown.narrowest

            ListRow {
                id: shot

                required property narrowShotRow entry

                width: narrowest.width
                height: 40
                radius: 4
                onClicked: root.matchWanted(entry.match, entry.action)

                PlainLabel { x: 6; y: 3; width: shot.width - 12; text: shot.entry.label; color: Theme.accent }
                PlainLabel {
                    x: 6
                    y: 22
                    width: shot.width - 12
                    text: shot.entry.margin
                    color: Theme.faint
                    font.pixelSize: 11
                }
            }
        }

        Heading { text: "Reports" }
        Paragraph { visible: root.shown.reports.count === 0; text: "Nobody has reported this account."; color: Theme.faint }
        RowColumn {
            id: reports
            model: root.shown.reports

            Card {
                id: report

                required property reportRow entry

                width: reports.width
                heading: entry.heading
                body: entry.reason
                footer: entry.footer
                tone: entry.tone

                FlatButton {
                    anchors.right: report.right
                    anchors.bottom: report.bottom
                    anchors.margins: 3
                    verticalPadding: 2
                    text: `Match ${report.entry.match} ›`
                    onClicked: root.matchWanted(report.entry.match, -1)
                }
            }
        }

        Heading { visible: root.shown.dismissals.count > 0; text: "Last dismissal" }
        RowColumn {
            id: dismissals
            model: root.shown.dismissals

            Card {
                required property evidenceRow entry

                width: dismissals.width
                heading: entry.heading
                body: entry.body
                footer: entry.footer
                tone: entry.tone
            }
        }
    }
}
