#include "ui/senses.h"

#include "sim/posture.h"

namespace oiw::ui {

float blindness(const sim::PlayerState& state) {
    constexpr float clearingMs = 2200;
    return state.alive ? glm::smoothstep(0.0F, clearingMs, static_cast<float>(state.flashedMs)) : 0;
}

void drawDaze(Canvas& canvas, const Moment& moment) {
    const sim::PlayerState& state = moment.own.state;
    if (!state.alive) return;
    const float throb = 0.85F + 0.15F * sinDegrees(static_cast<float>(state.stunnedMs) * 0.3F);
    const float stun = sim::stunStrength(state) * throb;
    canvas.picture(moment.art[Picture::Haze], canvas.centre(), canvas.size(), faded(Vec4{1}, stun));
    if (state.burning)
        canvas.picture(moment.art[Picture::Haze], canvas.centre(), canvas.size(), {1, 0.45F, 0.1F, 0.9F});
    canvas.fill({0, 0}, canvas.size(), faded(Vec4{1}, blindness(state)));
}

void drawRecorderStamp(Canvas& canvas, const Moment& moment) {
    const int64_t elapsedMs = moment.shown.match.elapsedMs;
    const int64_t seconds = elapsedMs / 1000;
    const Vec2 at{canvas.centre().x, margin + 4};
    const Vec4 ink = faded(colours::plain, 0.85F);
    if (elapsedMs % 1000 < 600)
        canvas.picture(moment.art[Picture::Disc], at - Vec2{84, 0}, Vec2{12}, {0.95F, 0.1F, 0.08F, 1});
    canvas.text(at - Vec2{72, 0}, "REC", {.colour = ink});
    canvas.text(at - Vec2{22, 0},
                Label{"{:02}:{:02}:{:02}.{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60,
                      elapsedMs % 1000 / 10},
                {.colour = ink});
    canvas.text(at + Vec2{0, 20}, Label{"CAM {:02}  {}", moment.player.slot + 1, moment.player.name},
                {.size = 15, .colour = faded(ink, 0.8F), .align = Align::Centre, .maxWidth = 220});
}

}  // namespace oiw::ui
