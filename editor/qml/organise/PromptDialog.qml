import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// Asks for one line: some words, a player or a time.
ArrangeDialog {
    id: root

    // Its title, verb, explanation and hint; `optional` if the line may be empty; and `send`, which takes the line.
    property var question: ({})

    function ask(asked: var) {
        question = asked;
        arranger.refusal = "";
        line.clear();
        open();
        line.forceActiveFocus();
    }

    title: question.title ?? ""
    verb: question.verb ?? ""
    ready: question.optional === true || line.text.trim() !== ""
    onConfirmed: question.send(line.text)

    Paragraph { text: root.question.explanation ?? "" }
    TextField { id: line; objectName: "answer"; Layout.fillWidth: true; placeholderText: root.question.hint ?? "" }
}
