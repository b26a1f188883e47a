#pragma once

#include <QVariantMap>

#include "sim/league/tournament.hpp"

namespace cuelock::editor {

/// The plan that the fields of PlanDialog.qml give. It reads any table file. Throws InputError, which names the field.
TournamentPlan plan_from(const QVariantMap& fields);

}  // namespace cuelock::editor
