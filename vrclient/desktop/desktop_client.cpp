#include "vrclient/desktop/desktop_client.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <utility>

#include "vrclient/desktop/key_names.hpp"

namespace cuelock::vrclient {

DesktopClient::DesktopClient(GameSession& session) : view_(session) {
  clock_.start();
  tick();
}

void DesktopClient::listen_to(QWindow& window) {
  window.installEventFilter(this);
  const auto follow = [this, &window] { controls_.set_active(window.isActive()); };
  connect(&window, &QWindow::activeChanged, this, follow);
  follow();
}

void DesktopClient::tick() {
  const double before = std::exchange(ticked_, now());
  const double seconds = ticked_ - before;
  view_.begin_frame(seconds);
  controls_.set_window(rig_.size(), margins_);
  pads_.poll([this](const PadState& pad) { controls_.set_pad(pad); }, [this] { controls_.lose_pad(); });
  controls_.advance(seconds);
  if (const std::optional<double> rumble = take_rumble(controls_)) pads_.rumble(*rumble);

  const scene::Viewpoint& viewpoint = camera().view();
  if (viewpoint != rig_.view()) rig_.set_view(viewpoint);
  view_.show_frame(desk_avatar(controls_), desk_presence(controls_), seconds);
  if (const CueReadout readout = cue_readout(controls_); std::exchange(readout_, readout) != readout)
    Q_EMIT cueChanged();
  show_prompts();
  if (view_.menu.leaving != Menu::Leaving::no) Q_EMIT leaving();
}

void DesktopClient::show_prompts() {
  const bool pad = controls_.in_use() == Using::pad;
  const Bindings& bindings = controls_.preferences.bindings;
  std::vector<Prompt> wanted = prompts(controls_);
  if (wanted == shown_prompts_ && pad == using_pad_ && bindings == shown_bindings_) return;
  shown_prompts_ = std::move(wanted);
  using_pad_ = pad;
  shown_bindings_ = bindings;
  prompts_.clear();
  for (const Prompt& prompt : shown_prompts_) {
    prompts_.push_back(
        QVariantMap{{"keys", QString::fromStdString(prompt.keys)}, {"words", QString::fromStdString(prompt.words)}});
  }
  key_names_["menu"] = pad ? "Start" : "Esc";
  for (const CommandInfo& info : commands()) {
    key_names_[QString::fromUtf8(info.name)] =
        QString::fromStdString(bindings.name(pad ? Device::pad : Device::keyboard, info.command));
  }
  Q_EMIT promptsChanged();
}

void DesktopClient::key_down(const QKeyEvent& event) {
  const std::string name = key_name(event);
  const Qt::KeyboardModifiers modifiers = event.modifiers();
  Menu& menu = view_.menu;
  if (menu.typing() && name == "V" && modifiers == Qt::ControlModifier)
    return menu.type(QGuiApplication::clipboard()->text().simplified().toStdString());
  if (menu.typing() && !event.text().isEmpty() && event.text().front().isPrint())
    return menu.type(event.text().toStdString());
  if (event.isAutoRepeat()) return;
  if (modifiers.testFlag(Qt::AltModifier) && name == "Enter") return controls_.key_down("F11");
  // Other keys with Alt or Super belong to the desktop.
  if (modifiers.testAnyFlags(Qt::AltModifier | Qt::MetaModifier)) return;
  names_down_[event.nativeScanCode()] = name;
  controls_.key_down(name);
}

void DesktopClient::key_up(const QKeyEvent& event) {
  if (event.isAutoRepeat()) return;
  const quint32 code = event.nativeScanCode();
  controls_.key_up(code != 0 && names_down_.contains(code) ? names_down_[code] : key_name(event));
}

bool DesktopClient::eventFilter(QObject* /*window*/, QEvent* event) {
  const QEvent::Type type = event->type();
  const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
  const Vec2 place = mouse != nullptr ? Vec2{mouse->position().x(), mouse->position().y()} : Vec2();
  switch (type) {
    case QEvent::KeyPress:
      key_down(*static_cast<const QKeyEvent*>(event));
      view_.panels.refresh();
      return true;
    case QEvent::KeyRelease:
      key_up(*static_cast<const QKeyEvent*>(event));
      return true;
    case QEvent::MouseButtonPress:
      click_ignored_ =
          !controls_.admit_click(place, static_cast<double>(static_cast<QInputEvent*>(event)->timestamp()) / 1e3);
      return click_ignored_;
    case QEvent::MouseButtonDblClick:
      return click_ignored_;
    case QEvent::MouseButtonRelease:
      controls_.release_table();
      break;
    case QEvent::MouseMove:
      controls_.move_pointer(place, now());
      break;
    case QEvent::Leave:
      controls_.lose_pointer();
      break;
    default:
      break;
  }
  return false;
}

}  // namespace cuelock::vrclient
