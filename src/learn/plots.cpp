// The picture of a comparison: a panel of bars for the shares, and one of two distributions for each other
// measure. All its text is ours, so none needs escaping.
#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "learn/comparison.h"

namespace oiw::learn {
namespace {

constexpr std::array<std::string_view, 2> sideColours{"#0072b2", "#e69f00"};  // real, and bots
constexpr Vec2 panelSize{230, 120};
constexpr Vec2 panelStep{270, 190};

class Drawing {
public:
    void text(Vec2 at, std::string_view words, std::string_view anchor = "start", int size = 11) {
        svg += fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}' font-size='{}'>{}</text>\n", at.x,
                           at.y, anchor, size, words);
    }
    void box(Vec2 at, Vec2 size, std::string_view colour) {
        svg += fmt::format("<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' fill='{}'/>\n", at.x,
                           at.y, size.x, size.y, colour);
    }
    void area(std::span<const Vec2> points, std::string_view colour) {
        svg += fmt::format("<polygon fill='{0}' fill-opacity='0.25' stroke='{0}' stroke-width='1.5' points='",
                           colour);
        for (const Vec2 point : points) svg += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
        svg += "'/>\n";
    }

    std::string svg;
};

std::string_view titleOfMeasure(Measure measure) {
    return measures()[static_cast<size_t>(measure)].title;
}

float binOfValue(float value) {
    return (std::log10(value) - Gauge::lowestPower) * Gauge::binsInDecade;
}

void drawLogAxis(Drawing& drawing, Vec2 foot, float first, float last) {
    const bool wide = last - first > 2.5F * Gauge::binsInDecade;
    for (int power = Gauge::lowestPower; power <= 4; ++power) {
        for (const float digit : {1.0F, 2.0F, 5.0F}) {
            const float value = digit * std::pow(10.0F, static_cast<float>(power));
            const float share = (binOfValue(value) - first) / (last - first);
            if (share < 0 || share > 1 || (wide && digit > 1)) continue;
            drawing.box(foot + Vec2{share * panelSize.x, -panelSize.y}, {1, panelSize.y + 4}, "#d4d4d4");
            drawing.text(foot + Vec2{share * panelSize.x, 16}, fmt::format("{:g}", value), "middle");
        }
    }
}

void drawDistributions(Drawing& drawing, Vec2 corner, const Comparison& comparison, Measure measure) {
    const Vec2 foot = corner + Vec2{0, panelSize.y};
    const std::array tallies{&comparison.real, &comparison.bots};
    drawing.text(corner - Vec2{0, 8}, titleOfMeasure(measure), "start", 13);
    drawing.box(corner, panelSize, "#f5f5f5");
    int first = Gauge::binCount;
    int last = 0;
    for (const Tally* tally : tallies) {
        if (!tally->figure(measure)) continue;
        first = std::min(first, static_cast<int>(binOfValue((*tally)[measure].quantile(0.03F))) - 2);
        last = std::max(last, static_cast<int>(binOfValue((*tally)[measure].quantile(0.99F))) + 4);
    }
    if (first >= last) {
        drawing.text(corner + panelSize / 2.0F, "too little evidence", "middle");
        return;
    }
    first = std::max(first, 0);
    last = std::min(last, Gauge::binCount);
    drawLogAxis(drawing, foot, static_cast<float>(first), static_cast<float>(last));

    const int joined = (last - first) / 24 + 1;
    std::array<std::vector<Vec2>, 2> outlines;
    float highest = 1e-6F;
    for (size_t side = 0; side < tallies.size(); ++side) {
        const Gauge& gauge = (*tallies[side])[measure];
        for (int bin = first; bin < last && tallies[side]->figure(measure); bin += joined) {
            const int end = std::min(bin + joined, last);
            const float share = static_cast<float>(std::accumulate(gauge.bins().begin() + bin,
                                                                   gauge.bins().begin() + end, 0.0)) /
                                gauge.evidence();
            for (const int edge : {bin, end})
                outlines[side].emplace_back(
                    static_cast<float>(edge - first) / static_cast<float>(last - first), share);
            highest = std::max(highest, share);
        }
    }
    for (size_t side = 0; side < outlines.size(); ++side) {
        std::vector<Vec2>& outline = outlines[side];
        if (outline.empty()) continue;
        outline.insert(outline.end(), {{1, 0}, {0, 0}});
        for (Vec2& point : outline) point = foot + point * Vec2{panelSize.x, -0.92F * panelSize.y / highest};
        drawing.area(outline, sideColours[side]);
    }
}

void drawShares(Drawing& drawing, Vec2 corner, const Comparison& comparison) {
    using enum Measure;
    constexpr float barLength = 150;
    drawing.text(corner - Vec2{0, 8}, "Shares of time", "start", 13);
    for (const Measure measure :
         {Stillness, HoldCrouching, Sprinting, LowStance, Aiming, Airborne, Strafing, Pushing, Crouching}) {
        const ComparedMeasure& row = comparison.rows[static_cast<size_t>(measure)];
        drawing.text(corner + Vec2{0, 12}, titleOfMeasure(measure));
        drawing.box(corner + Vec2{0, 17}, {barLength, 25}, "#f5f5f5");
        for (size_t side = 0; side < sideColours.size(); ++side) {
            const std::optional<float> share = side == 0 ? row.real : row.bots;
            const Vec2 start = corner + Vec2{0, 17 + 13 * static_cast<float>(side)};
            drawing.box(start, {barLength * share.value_or(0), 12}, sideColours[side]);
            drawing.text(start + Vec2{barLength + 34, 10}, share ? fmt::format("{:.0f}%", *share * 100) : "-",
                         "end");
        }
        corner.y += 57;
    }
}

}  // namespace

std::string plotsOf(const Comparison& comparison) {
    using enum Measure;
    constexpr Vec2 size{1060, 650};
    constexpr Vec2 start{24, 92};
    Drawing drawing{
        fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
                    "font-family='sans-serif' fill='#222'>\n",
                    size.x, size.y)};
    drawing.box({0, 0}, size, "#fff");
    drawing.text({start.x, 32}, "Bots beside real players", "start", 18);
    drawing.text(
        {start.x, 52},
        "Each distribution has the same area, on a logarithmic scale. Distances are in the game's units.");
    for (size_t side = 0; side < sideColours.size(); ++side) {
        const Vec2 at{start.x + 2 * panelStep.x + 220, 20 + 19 * static_cast<float>(side)};
        const float minutes = (side == 0 ? comparison.real : comparison.bots)[Aiming].evidence() / 60;
        drawing.box(at, {13, 13}, sideColours[side]);
        drawing.text(at + Vec2{20, 11},
                     fmt::format("{}, {:.1f} minutes alive", side == 0 ? "Real players" : "Bots", minutes),
                     "start", 12);
    }
    drawShares(drawing, start, comparison);
    int place = 0;
    for (const Measure measure :
         {Speed, TurnRate, GazeAside, HoldLength, FightRange, Reaction, FlickTime, ReachTime, AimError}) {
        const std::div_t cell = std::div(place++, 3);
        drawDistributions(drawing, start + Vec2{220, 0} + Vec2{cell.rem, cell.quot} * panelStep, comparison,
                          measure);
    }
    return drawing.svg + "</svg>\n";
}

}  // namespace oiw::learn
