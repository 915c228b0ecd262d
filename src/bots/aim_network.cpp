#include "bots/aim_network.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"

namespace oiw::bots {
namespace {

constexpr std::string_view aimNetworkMark = "openiw3-aim-network";
constexpr std::string_view aimNetworkVersion = "1";
constexpr float slowHandSpeed = 30;

// Even about zero and logarithmic beyond `scale`, since a hand spans a tenth of a degree and half a turn.
Vec2 squashed(Vec2 pair, float scale) {
    return {std::asinh(pair.x / scale), std::asinh(pair.y / scale)};
}

}  // namespace

Vec2 AimNetwork::squashSpeed(Vec2 speed) {
    return squashed(speed, slowHandSpeed);
}

AimNetwork::Activations AimNetwork::activate(const AimMoment& moment) const {
    const Vec2 fine = squashed(moment.offset, 1.5F) / 2.0F;
    const Vec2 coarse = squashed(moment.offset, 20);
    const Vec2 target = squashSpeed(moment.targetSpeed);
    const Vec2 hand = squashSpeed(moment.handSpeed);
    Activations layers{Layer{fine.x, fine.y, coarse.x, coarse.y, target.x, target.y, hand.x, hand.y,
                             std::log(moment.width / 2), 2 * std::exp(moment.sinceMs / -150)}};
    const float* weight = weights.data();
    for (size_t layer = 1; layer < widths.size(); ++layer) {
        for (size_t unit = 0; unit < widths[layer]; ++unit) {
            float sum = 0;
            for (size_t from = 0; from < widths[layer - 1]; ++from)
                sum += *weight++ * layers[layer - 1][from];
            sum += *weight++;
            layers[layer][unit] = layer + 1 < widths.size() ? sum / (1 + std::abs(sum)) : sum;
        }
    }
    return layers;
}

Vec2 AimNetwork::handSpeed(const AimMoment& moment) const {
    constexpr float fastest = 5;  // some 2,200 degrees a second
    const Layer out = activate(moment).back();
    const Vec2 bounded = glm::clamp(Vec2{out[0], out[1]}, -fastest, fastest);
    return Vec2{std::sinh(bounded.x), std::sinh(bounded.y)} * slowHandSpeed;
}

AimNetwork readAimNetwork(std::string_view bytes, std::string_view source) {
    constexpr float largestWeight = 1000;
    const std::string text = base::toUtf8(bytes);
    const std::vector<std::string_view> words = base::words(text);
    if (words.size() < 2 || words[0] != aimNetworkMark)
        base::fail("{}: not an aiming network; openiw3-tool train-aim makes one", source);
    if (words[1] != aimNetworkVersion)
        base::fail("{}: a network of version '{:.20}', and this release reads {}", source, words[1],
                   aimNetworkVersion);
    AimNetwork network;
    if (words.size() - 2 != network.weights.size())
        base::fail("{}: it has {} weights, and needs {}", source, words.size() - 2, network.weights.size());
    for (size_t index = 0; index < network.weights.size(); ++index) {
        const std::optional<float> weight = base::parseFloat(words[index + 2]);
        if (!weight || std::abs(*weight) > largestWeight)
            base::fail("{}: '{:.20}' is no weight from -{} to {}", source, words[index + 2], largestWeight,
                       largestWeight);
        network.weights[index] = *weight;
    }
    return network;
}

std::string writeAimNetwork(const AimNetwork& network) {
    return fmt::format("{} {}\n{:.5f}\n", aimNetworkMark, aimNetworkVersion,
                       fmt::join(network.weights, "\n"));
}

}  // namespace oiw::bots
