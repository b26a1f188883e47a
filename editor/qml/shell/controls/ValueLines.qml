import QtQuick
import Cuelock.Editor

// A line for each row of a model of labelled values.
Repeater {
    ValueLine {
        required property labelledValue entry

        label: entry.label
        value: entry.value
    }
}
