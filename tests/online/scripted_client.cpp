#include "online/scripted_client.h"

#include "net/withheld.h"

namespace oiw::test {
namespace {

using input::Action;

void hold(input::Controls& controls, Action action, bool held) {
    if (held != controls.holds(action)) held ? controls.press(action) : controls.release(action);
}

// Clients that want the same map one after another share it, unless guns may come into it.
std::shared_ptr<const server::HostedMatch> mapOf(const server::MatchOptions& options) {
    static std::string lastKey;
    static std::shared_ptr<const server::HostedMatch> last;
    const std::string key = fmt::format("{}|{}|{}", options.map, options.mod, static_cast<int>(options.mode));
    base::Jobs jobs{1};
    if (options.spareWeapons > 0)
        return std::make_shared<server::HostedMatch>(server::HostedMatch::Elsewhere{}, options, jobs);
    if (key != lastKey)
        last = std::make_shared<server::HostedMatch>(server::HostedMatch::Elsewhere{}, options, jobs);
    lastKey = key;
    return last;
}

}  // namespace

ScriptedClient::ScriptedClient(net::Address server, client::Visitor visitor)
    : visit{server, visitor, company},
      names_(static_cast<size_t>(visitor.seats), visitor.name),
      hands_{std::hash<std::string>{}(visitor.name)} {}

std::vector<std::string> ScriptedClient::chat() const {
    std::vector<std::string> lines;
    int64_t read = 0;
    for (const net::ChatLine& line : company.linesSince(read)) lines.push_back(line.name + ": " + line.text);
    return lines;
}

void ScriptedClient::load() {
    match.reset();
    shown = nullptr;
    visit.poll();
    if (!visit.isReady()) return;
    map = mapOf(visit.matchOptions());
    match = std::make_unique<client::RemoteMatch>(visit, *map, names_);
}

bool ScriptedClient::fight(size_t player) {
    const sim::PlayerState& state = connection().state(player);
    std::optional<Vec3> nearest;
    for (const sim::PlayerView& other : shown->players) {
        if (!other.alive || net::isWithheld(other) ||
            !shown->areEnemies(connection().slot(player), other.slot))
            continue;
        const Vec3 way = other.origin + Vec3{0, 0, sim::chestHeight(other.stance)} - state.eye();
        if (!nearest || glm::length(way) < glm::length(*nearest)) nearest = way;
    }
    const bool sees = nearest && glm::length(*nearest) > 1 &&
                      !collision::Space{map->level().collision}.blocks(state.eye(), state.eye() + *nearest,
                                                                       assets::contents::solid);
    input::Controls& controls = connection().controls(player);
    hold(controls, Action::Attack, sees && (shown->tick / 40) % 2 == 0);
    hold(controls, Action::Use, !state.alive && (shown->tick / 10) % 2 == 0);
    if (!sees) return false;
    const Angles wanted = toAngles(glm::normalize(*nearest));
    controls.turn((wanted.pitch - controls.view().pitch) * 0.05F,
                  wrapDegrees(wanted.yaw - controls.view().yaw) * 0.05F);
    return true;
}

// The view moves in every tick, as under a hand.
void ScriptedClient::roam(size_t player) {
    input::Controls& controls = connection().controls(player);
    for (const Action action : {Action::MoveLeft, Action::MoveRight, Action::Sprint, Action::Jump}) {
        if (hands_.chance(controls.holds(action) ? 0.02F : 0.004F))
            hold(controls, action, !controls.holds(action));
    }
    hold(controls, Action::Forward, true);
    if (fights && fight(player)) return;
    const bool isStuck = glm::length(Vec2{connection().state(player).velocity}) < 60;
    turning_[player] = turning_[player] * 0.97F + hands_.between(-0.15F, 0.15F);
    controls.turn(hands_.between(-0.1F, 0.1F) - controls.view().pitch * 0.02F,
                  isStuck ? 3 : turning_[player]);
}

void ScriptedClient::tick() {
    if (!match || match->hasRunOut()) load();
    if (match) match->advance(sim::tickMs / 1000.0);
    shown = hasJoined() ? &match->show() : nullptr;
    for (size_t player = 0; shown != nullptr && player < connection().players(); ++player) {
        if (side && !connection().wishes(player).team) connection().wishes(player).askFor(*side);
        if (roams) roam(player);
    }
}

}  // namespace oiw::test
