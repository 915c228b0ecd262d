#include "online/marksman.h"

namespace oiw::test {
namespace {

bool isHead(assets::HitLocation location) {
    return location == assets::HitLocation::Head || location == assets::HitLocation::Helmet;
}

// The middle of where rays from the eye meet it.
std::optional<Vec3> drawnHead(const sim::Level& level, const sim::Body& body, Vec3 eye) {
    const Vec3 aside = glm::normalize(glm::cross(body.origin - eye, Vec3{0, 0, 1}));
    Vec3 sum{0};
    float count = 0;
    for (int across = -20; across <= 20; across += 2) {
        for (int up = 44; up <= 74; up += 2) {
            const Vec3 point = body.origin + aside * static_cast<float>(across) + Vec3{0, 0, up};
            const auto hit = level.anatomy.hit(body, eye, glm::normalize(point - eye), true);
            if (!hit || !isHead(hit->location)) continue;
            sum += point;
            ++count;
        }
    }
    return count > 0 ? std::optional{sum / count} : std::nullopt;
}

}  // namespace

Tally shootAtRunner(Arena& arena, net::LinkConditions conditions, int shots) {
    using input::Action;
    arena.options.tuning.health = 1000;
    arena.options.tuning.regenerationDelay = 0.1F;
    ScriptedClient& shooter = arena.join(arena.visitor("Shooter"), conditions);
    ScriptedClient& runner = arena.join(arena.visitor("Runner"), conditions);
    input::Controls& hands = shooter.connection().controls(0);
    input::Controls& legs = runner.connection().controls(0);
    arena.place(shooter, {0, -1100}, 90);
    arena.place(runner, {0, -500});
    hands.press(Action::Aim);
    legs.press(Action::Forward);

    Tally tally;
    arena.eachTick = [&] {
        const float x = runner.connection().state(0).origin.x;
        legs.turn(0, std::clamp(wrapDegrees((x > 400    ? 180
                                             : x < -400 ? 0
                                                        : legs.view().yaw) -
                                            legs.view().yaw),
                                -8.0F, 8.0F));
        for (const sim::Event& event : arena.server().snapshot().events) {
            tally.shots += event.kind == sim::EventKind::Shot ? 1 : 0;
            tally.headHits += event.kind == sim::EventKind::Damage && isHead(event.location) ? 1 : 0;
        }
    };
    arena.run(3);
    base::Random pauses{5};
    for (int shot = 0; shot < shots; ++shot) {
        arena.run(pauses.between(0.9F, 1.1F));
        if (shot % 20 == 19) {
            arena.server().nextInput().gives.push_back(
                {shooter.slot(), shooter.connection().state(0).weapon.weapon});
            arena.run(2.5);
        }
        const sim::PlayerState& state = shooter.connection().state(0);
        const auto head = drawnHead(shooter.map->level(), *shooter.shown->player(runner.slot()), state.eye());
        const Angles wanted = toAngles(glm::normalize(head.value() - state.eye()));
        hands.turn(wanted.pitch - state.aimAngles().pitch, wrapDegrees(wanted.yaw - state.aimAngles().yaw));
        hands.press(Action::Attack);
        hands.release(Action::Attack);
    }
    arena.run(1);
    arena.eachTick = nullptr;
    tally.largestCorrection = runner.connection().largestCorrection();
    return tally;
}

}  // namespace oiw::test
