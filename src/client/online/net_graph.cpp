#include "client/online/net_graph.h"

#include <algorithm>

namespace oiw::client {
namespace {

constexpr Vec2 graphSize{NetGauge::length / 2.0F + 16, 116};
constexpr Vec4 soundColour{0.45F, 0.85F, 0.5F, 0.9F};

}  // namespace

// A column for two ticks, the newest on the right. Above the line, how much of the match was in hand; below
// it, for how long the picture waited. Lost frames are red, and corrections blue.
void NetGraph::drawBars(ui::Canvas& canvas, Vec2 corner) const {
    constexpr float unitsPerMs = 0.4F;
    const float right = corner.x + graphSize.x - 9;
    const float base = corner.y + 44;
    for (size_t age = 0; age + 2 < gauge_.size(); age += 2) {
        const float x = right - static_cast<float>(age) / 2;
        const float margin = std::min(gauge_[age].marginMs, gauge_[age + 1].marginMs);
        const float height = std::clamp(margin * unitsPerMs, -16.0F, 36.0F);
        canvas.fill({x, base - std::max(height, 0.0F)}, {1, std::abs(height)},
                    height >= 0 ? soundColour : ui::colours::own);
        if (gauge_[age].lost + gauge_[age + 1].lost > 0)
            canvas.fill({x, base - 36}, {1, 36}, ui::colours::hostile);
        if (gauge_[age].corrections != gauge_[age + 2].corrections)
            canvas.fill({x, base}, {1, 16}, ui::colours::friendly);
    }
    canvas.fill({corner.x + 8, base}, {graphSize.x - 16, 1}, ui::faded(ui::colours::plain, 0.4F));
}

void NetGraph::drawFigures(ui::Canvas& canvas, Vec2 corner) const {
    const NetGauge::Sample& now = gauge_[0];
    const NetGauge::Sample& then = gauge_[gauge_.size() - 1];
    int frames = 0;
    int lost = 0;
    for (size_t age = 0; age < gauge_.size(); ++age) {
        frames += gauge_[age].frames;
        lost += gauge_[age].lost;
    }
    const double milliseconds = static_cast<double>(gauge_.size()) * sim::tickMs;
    const auto row = [&](float y, std::string_view left, std::string_view right) {
        canvas.text(corner + Vec2{8, y}, left, {.size = 15, .colour = ui::colours::plain});
        canvas.text(corner + Vec2{graphSize.x - 8, y}, right,
                    {.size = 15, .colour = ui::colours::plain, .align = ui::Align::Right});
    };
    row(70, ui::Label{"Ping {} ms", now.pingMs},
        ui::Label{"Loss {}%", 100 * lost / std::max(frames + lost, 1)});
    row(87, ui::Label{"In {:.1f} kB/s", static_cast<double>(now.bytesIn - then.bytesIn) / milliseconds},
        ui::Label{"Out {:.1f} kB/s", static_cast<double>(now.bytesOut - then.bytesOut) / milliseconds});
    row(104, ui::Label{"{:.0f} snapshots/s", frames * 1000 / milliseconds},
        ui::Label{"{} corrected", now.corrections - then.corrections});
}

void NetGraph::draw(ui::Canvas& canvas) const {
    constexpr int64_t alarmingMs = 1000;
    if (gauge_.silentTicks() * sim::tickMs > alarmingMs) {
        const Vec2 at{canvas.centre().x, canvas.size().y * 0.3F};
        canvas.fill(at - Vec2{150, 20}, {300, 40}, ui::faded(ui::colours::panel, 0.72F));
        canvas.text(at, "Connection interrupted",
                    {.size = 24, .colour = ui::colours::hostile, .align = ui::Align::Centre});
    }
    if (!shell().needs().options.online.drawsNetGraph || !isFirst() || gauge_.size() == 0) return;
    if (showsScores() || shell().menus().anyOpen()) return;
    const Vec2 corner = canvas.size() - graphSize - Vec2{ui::margin, ui::margin + ui::gaugeSize.y + 56};
    canvas.fill(corner, graphSize, ui::faded(ui::colours::panel, 0.72F));
    drawBars(canvas, corner);
    drawFigures(canvas, corner);
}

}  // namespace oiw::client
