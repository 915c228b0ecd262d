#include <mutex>

#include <lame/lame.h>

#include "pack/sounds/synth.h"

namespace oiw::pack {

std::vector<uint8_t> encodeMp3(const assets::Samples& samples, int kilobits) {
    // Starting an encoder rewrites tables that all of them read.
    static std::mutex turn;
    const std::scoped_lock lock{turn};
    const std::unique_ptr<lame_global_flags, decltype(&lame_close)> owner{lame_init(), lame_close};
    lame_global_flags* lame = owner.get();
    if (lame == nullptr) throw std::bad_alloc{};
    const auto rate = static_cast<int>(samples.rate);
    lame_set_in_samplerate(lame, rate);
    lame_set_out_samplerate(lame, rate);
    lame_set_num_channels(lame, static_cast<int>(samples.channels));
    // An average, so that a shot's crack gets the bits that its tail does not need.
    lame_set_VBR(lame, vbr_abr);
    lame_set_VBR_mean_bitrate_kbps(lame, kilobits);
    if (lame_init_params(lame) < 0)
        base::fail("MP3 cannot hold {} Hz in {} kilobits a second", rate, kilobits);

    std::vector<int16_t> values;
    values.reserve(samples.values.size());
    for (const int16_t value : samples.values) values.push_back(value);
    const auto frames = static_cast<int>(samples.frameCount());
    std::vector<uint8_t> file(values.size() * 3 + 32768);
    const auto room = static_cast<int>(file.size());
    const int body = samples.channels == 2
                         ? lame_encode_buffer_interleaved(lame, values.data(), frames, file.data(), room)
                         : lame_encode_buffer(lame, values.data(), values.data(), frames, file.data(), room);
    OIW_ASSERT(body >= 0);
    const int tail = lame_encode_flush(lame, &file[body], room - body);
    OIW_ASSERT(tail >= 0);
    file.resize(body + tail);
    lame_get_lametag_frame(lame, file.data(), file.size());
    return file;
}

}  // namespace oiw::pack
