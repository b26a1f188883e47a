#include "tests/vrclient/support/monado.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include "tests/support/data_files.hpp"

namespace cuelock::test {
namespace {

const std::string& monado_prefix() {
  static const std::string prefix = [] {
    const Finished script = run({CUELOCK_MONADO_SCRIPT});
    if (script.status != 0) throw std::runtime_error("scripts/monado failed: " + script.err);
    return lines(script.out).at(0);
  }();
  return prefix;
}

/// The command, made to die with this process even if that crashes.
std::vector<std::string> tied_to_us(const std::string& program) {
  return {"setpriv", "--pdeathsig", "KILL", program};
}

}  // namespace

Monado::Monado(Compositor compositor) {
  const std::string& prefix = monado_prefix();
  std::filesystem::create_directory(folder_ / "monado");
  write(folder_ / "monado/config_v0.json",
        R"({"active":"remote","remote":{"version":0,"view_count":2,"port":)" + std::to_string(devices_.port()) + "}}");
  write(folder_ / "validation.txt", "");

  environment_.set("XDG_RUNTIME_DIR", folder_.path());
  environment_.set("XDG_CONFIG_HOME", folder_.path());
  environment_.set("XR_RUNTIME_JSON", prefix + "/share/openxr/1/openxr_monado.json");
  environment_.set("XR_ENABLE_API_LAYERS", "XR_APILAYER_LUNARG_core_validation");
  environment_.set("XR_CORE_VALIDATION_EXPORT_TYPE", "text");
  environment_.set("XR_CORE_VALIDATION_FILE_NAME", folder_ / "validation.txt");
  environment_.set("XRT_NO_STDIN", "1");
  environment_.set("XRT_COMPOSITOR_NULL", compositor == Compositor::null ? "1" : "0");
  environment_.set("XRT_COMPOSITOR_FORCE_XCB", "1");
  environment_.set("XRT_COMPOSITOR_SCALE_PERCENTAGE", "50");
  environment_.set("XRT_COMPOSITOR_DEFAULT_FRAMERATE", "10");

  Process& service = service_.emplace(tied_to_us(prefix + "/bin/monado-service"));
  service.await_in_err("The Monado service has started");
  using namespace std::chrono_literals;
  const auto give_up = std::chrono::steady_clock::now() + 1min;
  for (; !devices_.try_to_connect(); std::this_thread::sleep_for(2ms)) {
    if (!service.running() || std::chrono::steady_clock::now() > give_up) {
      throw std::runtime_error("Monado's remote driver is not listening; it said: " + service.err());
    }
  }
}

std::string Monado::validation_report() const {
  return contents(folder_ / "validation.txt");
}

Process Monado::start_other_app() {
  return Process(tied_to_us(CUELOCK_OTHER_VR_APP));
}

void Monado::kill() {
  service_->signal(SIGKILL);
  service_->wait();
}

}  // namespace cuelock::test
