// How well the link to a server has worked in the last few seconds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace oiw::client {

class NetGauge {
public:
    // Of a tick.
    struct Sample {
        int frames = 0;
        int lost = 0;        // frames that were skipped by those
        float marginMs = 0;  // as Timeline has it
        int pingMs = 0;
        // Since the start.
        int64_t bytesIn = 0;
        int64_t bytesOut = 0;
        int64_t corrections = 0;
    };
    static constexpr size_t length = 376;

    void add(const Sample& sample) {
        samples_[count_++ % length] = sample;
        silentTicks_ = sample.frames > 0 ? 0 : silentTicks_ + 1;
    }

    size_t size() const { return count_ < length ? count_ : length; }
    // 0 is the newest.
    const Sample& operator[](size_t age) const { return samples_[(count_ - 1 - age) % length]; }
    int64_t silentTicks() const { return silentTicks_; }

private:
    std::array<Sample, length> samples_{};
    size_t count_ = 0;
    int64_t silentTicks_ = 0;
};

}  // namespace oiw::client
