// The match: its settings, scores and tables. Scripts have variables of their own, which the server may set
// too. They reach neither the console nor a file.
#include <algorithm>

#include "assets/tables.h"
#include "base/error.h"
#include "base/text.h"
#include "sim/rules.h"
#include "sim/scripts/builtins.h"

namespace oiw::sim {
namespace {

const TuningField* findTuning(std::string_view name) {
    const auto fields = tuningFields();
    const auto found = std::ranges::find_if(
        fields, [&](const auto& field) { return base::equalsIgnoringCase(field.name, name); });
    return found != fields.end() ? &*found : nullptr;
}

// What scripts can read of the engine. Only those after the first three can be set.
std::optional<std::string_view> factOf(const World& world, std::string_view name, bool fixedOnly) {
    const Screenplay& screenplay = *world.level->screenplay;
    const auto facts = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"mapname", screenplay.mapName},
        {"g_gametype", rulesOf(world.match.mode).name()},
        {"developer", screenplay.developer ? "1" : "0"},
        {"sv_maxclients", "64"},
        {"sv_fps", "20"},
        {"g_knockback", "1000"},
        {"clientsideeffects", "1"},
    });
    for (const auto& [key, value] : std::span{facts}.first(fixedOnly ? 3 : facts.size())) {
        if (key == name) return value;
    }
    return std::nullopt;
}

// CoD4 reads as much of a number as there is.
float leadingNumber(std::string_view text) {
    text = base::trim(text);
    return base::parseFloat(text.substr(0, text.find_first_not_of("+-.0123456789e"))).value_or(0);
}

std::string variableArgument(const Request& request) {
    request.host.spend(100);
    return variableOf(request.world, base::toLower(request.text(0)));
}

void getDvarInt(Request& request) {
    const std::string text = variableArgument(request);
    request.give(
        base::parseInt(text).value_or(static_cast<int>(std::clamp(leadingNumber(text), -2e9F, 2e9F))));
}

// A map may change how players move and fight. The rules of the mode are the server's.
void setDvar(Request& request) {
    const std::string name = base::toLower(request.text(0));
    const std::string value = request.text(1);
    request.host.spend(100);
    if (const TuningField* field = findTuning(name)) {
        if (!name.starts_with("scr_"))
            request.world.match.tuning.*field->member =
                std::clamp(leadingNumber(value), field->low, field->high);
        return;
    }
    if (name == "compassmaxrange")
        request.backstage.atmosphere.minimapRange = std::clamp(leadingNumber(value), 0.0F, maxCoordinate);
    if (!setVariable(request.world, name, value))
        base::fail("there are already {} variables, or this one is over {} bytes", maxVariables,
                   maxVariableBytes);
}

std::string_view cellOf(const Request& request) {
    const auto column = [&](size_t index) {
        return static_cast<size_t>(std::max(request.integer(index), 0));
    };
    request.host.spend(2000);
    return lookUp(request.world.level->screenplay->library, request.text(0), column(1), request.text(2),
                  column(3));
}

// What CoD4 needs before it can show something and we do not, and what has no counterpart here.
void doNothing(Request& /*request*/) {}

constexpr std::array matchTable{
    function("getdvar", [](Request& r) { r.give(variableArgument(r)); }),
    function("getdvarint", getDvarInt),
    function("getdvarfloat", [](Request& r) { r.give(leadingNumber(variableArgument(r))); }),
    function("setdvar", setDvar),
    function("getnorthyaw", [](Request& r) { r.give(r.world.level->screenplay->northYaw); }),
    function("getteamscore", [](Request& r) { r.give(r.world.match.teamScores[indexOf(r.team(0))]); }),
    function("setteamscore",
             [](Request& r) {
                 r.world.match.teamScores[indexOf(r.team(0))] = std::clamp(r.integer(1), 0, maxScore);
             }),
    function("getteamplayersalive", [](Request& r) { r.give(countLiving(r.world)[indexOf(r.team(0))]); }),
    function("tablelookup", [](Request& r) { r.give(cellOf(r)); }),
    function("tablelookupistring", [](Request& r) { r.give(r.machine.localizedString(cellOf(r))); }),

    function("precachemodel", doNothing),
    function("precacheshader", doNothing),
    function("precachestring", doNothing),
    function("precacheitem", doNothing),
    function("precachemenu", doNothing),
    function("precacherumble", doNothing),
    function("precacheshellshock", doNothing),
    function("precacheturret", doNothing),
    function("precacheheadicon", doNothing),
    function("precachestatusicon", doNothing),
    function("makedvarserverinfo", doNothing),
    function("setmapcenter", doNothing),
    function("addtestclient", doNothing),
    function("physicsjitter", doNothing),
    function("print3d", doNothing),
    function("line", doNothing),
    function("playrumbleonposition", doNothing),
    method("enablelinkto", doNothing),
    method("placespawnpoint", doNothing),
    method("setcursorhint", doNothing),
    method("clearalltextafterhudelem", doNothing),
    method("setpulsefx", doNothing),
    method("attach", doNothing),
    method("detach", doNothing),
    method("detachall", doNothing),
    method("hidepart", doNothing),
    method("showpart", doNothing),
    method("showallparts", doNothing),
    method("physicslaunch", doNothing),
    method("setviewmodel", doNothing),
    method("setactionslot", doNothing),
    method("setoffhandsecondaryclass", doNothing),
    method("playrumbleonentity", doNothing),
    method("stoplocalsound", doNothing),
    method("setreverb", doNothing),
    method("deactivatereverb", doNothing),
    method("setdepthoffield", doNothing),
    method("enableaimassist", doNothing),
    method("disableaimassist", doNothing),
};

}  // namespace

std::string variableOf(const World& world, std::string_view name) {
    if (const TuningField* field = findTuning(name))
        return fmt::format("{}", world.match.tuning.*field->member);
    if (const auto fact = factOf(world, name, true)) return std::string{*fact};
    const auto& variables = world.backstage->variables;
    const auto found = variables.find(name);
    return found != variables.end() ? found->second : std::string{factOf(world, name, false).value_or("")};
}

bool setVariable(World& world, std::string_view name, std::string_view value) {
    auto& variables = world.backstage->variables;
    const std::string key = base::toLower(name);
    if (std::max(name.size(), value.size()) > maxVariableBytes ||
        (variables.size() == maxVariables && !variables.contains(key)))
        return false;
    variables[key] = value;
    return true;
}

std::span<const Builtin> matchBuiltins() {
    return matchTable;
}

}  // namespace oiw::sim
