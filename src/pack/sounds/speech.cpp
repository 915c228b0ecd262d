#include "pack/sounds/speech.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>

#include <flite/flite.h>

// Flite installs no headers for its voices.
extern "C" cst_voice* register_cmu_us_rms(const char* folder);  // NOLINT(readability-identifier-naming)
extern "C" cst_voice* register_cmu_us_awb(const char* folder);  // NOLINT(readability-identifier-naming)

namespace oiw::pack {

void addSpeech(Signal& signal, Speaker speaker, const std::string& words, float pace, float hertz) {
    // Flite draws its noise from rand(), and its voices are globals.
    static std::mutex turn;
    const std::scoped_lock lock{turn};
    static const std::array voices{register_cmu_us_rms(nullptr), register_cmu_us_awb(nullptr)};
    std::srand(1);
    cst_voice* voice = voices[static_cast<size_t>(speaker)];
    flite_feat_set_float(voice->features, "duration_stretch", 1 / pace);
    flite_feat_set_float(voice->features, "int_f0_target_mean", hertz);
    const std::unique_ptr<cst_wave, decltype(&delete_wave)> wave{flite_text_to_wave(words.c_str(), voice),
                                                                 delete_wave};
    if (!wave) return;

    std::span<const short> spoken{wave->samples, static_cast<size_t>(wave->num_samples)};
    constexpr int quiet = 300;
    while (!spoken.empty() && std::abs(spoken.front()) < quiet) spoken = spoken.subspan(1);
    while (!spoken.empty() && std::abs(spoken.back()) < quiet) spoken = spoken.first(spoken.size() - 1);
    for (size_t index = 0; index < signal.values.size(); ++index) {
        const float place = static_cast<float>(index) * (static_cast<float>(wave->sample_rate) / signal.rate);
        const auto whole = static_cast<size_t>(place);
        if (whole + 1 >= spoken.size()) break;
        signal.values[index] += glm::mix<float>(spoken[whole], spoken[whole + 1], glm::fract(place)) / 32768;
    }
}

}  // namespace oiw::pack
