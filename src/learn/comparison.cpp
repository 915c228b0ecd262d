#include "learn/comparison.h"

#include <algorithm>

#include <fmt/core.h>

namespace oiw::learn {
namespace {

std::string figureText(std::optional<float> figure) {
    if (!figure) return "-";
    return fmt::format("{:.{}f}", *figure, *figure >= 100 ? 0 : *figure >= 10 ? 1 : 2);
}

}  // namespace

Comparison compare(std::span<const Tally> real, const Tally& bots) {
    Comparison comparison{.bots = bots, .realPlayers = real.size()};
    for (const Tally& player : real) comparison.real.add(player);
    for (const MeasureFacts& facts : measures()) {
        ComparedMeasure row{facts.measure, comparison.real.figure(facts.measure), bots.figure(facts.measure)};
        std::vector<float> figures;
        for (const Tally& player : real) {
            if (const auto figure = player.figure(facts.measure)) figures.push_back(*figure);
        }
        if (figures.size() >= 2 && row.real) {
            // Those who were seen too briefly for a figure of their own still count in that of all.
            figures.push_back(*row.real);
            row.span = {std::ranges::min(figures), std::ranges::max(figures)};
        }
        comparison.rows.push_back(row);
    }
    return comparison;
}

std::string tableOf(const Comparison& comparison) {
    std::string text = fmt::format(
        "Real: {} players, {:.1f} minutes alive. Bots: {:.1f} minutes alive.\n\n{:28}{:>8}{:>18}{:>8}\n",
        comparison.realPlayers, comparison.real[Measure::Aiming].evidence() / 60,
        comparison.bots[Measure::Aiming].evidence() / 60, "", "real", "their range", "bots");
    for (const ComparedMeasure& row : comparison.rows) {
        const std::string span =
            row.span ? figureText(row.span->first) + " to " + figureText(row.span->second) : "-";
        text +=
            fmt::format("{:28}{:>8}{:>18}{:>8}{}\n", measures()[static_cast<size_t>(row.measure)].title,
                        figureText(row.real), span, figureText(row.bots), row.isOutside() ? "  outside" : "");
    }
    return text + "\nA dash means too little evidence. Demos tell nothing of aim.\n";
}

}  // namespace oiw::learn
