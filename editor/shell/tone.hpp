#pragma once

#include <QObject>

#include <QtQml/qqmlregistration.h>

namespace cuelock::editor {

Q_NAMESPACE
QML_NAMED_ELEMENT(Tone)

/// How a piece of text is to be coloured. Theme.qml has the colour of each.
enum class Tone { Neutral, Good, Caution, Bad, Accent };
Q_ENUM_NS(Tone)

}  // namespace cuelock::editor
