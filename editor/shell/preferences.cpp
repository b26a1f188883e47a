#include "editor/shell/preferences.hpp"

#include <QGuiApplication>
#include <QMetaProperty>
#include <QPalette>
#include <QSettings>

namespace cuelock::editor {
namespace {

constexpr qsizetype most_recent = 8;

template <class Visit>
void each_setting(Visit visit) {
  const QMetaObject& type = Preferences::staticMetaObject;
  for (int index = type.propertyOffset(); index < type.propertyCount(); ++index) visit(type.property(index));
}

}  // namespace

Preferences::Preferences() : dark(QGuiApplication::palette().window().color().lightness() < 128) {
  const QSettings settings;
  each_setting([&](const QMetaProperty& setting) {
    QVariant stored = settings.value(setting.name());
    if (stored.convert(setting.metaType())) setting.write(this, stored);
  });
}

void Preferences::keep() {
  // QSettings gathers the writes, and replaces its file atomically when the event loop is idle.
  connect(this, &Preferences::changed, this, [this, settings = new QSettings(this)] {
    each_setting([&](const QMetaProperty& setting) { settings->setValue(setting.name(), setting.read(this)); });
  });
}

QString Preferences::lastServer() const {
  const auto found = std::ranges::find_if(recent, [](const QString& place) { return place.startsWith("wss://"); });
  return found == recent.end() ? QString() : *found;
}

void Preferences::add_recent(const QString& place) {
  recent.removeAll(place);
  recent.prepend(place);
  recent = recent.mid(0, most_recent);
  Q_EMIT changed();
}

}  // namespace cuelock::editor
