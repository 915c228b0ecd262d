// Figures in the text form that Prometheus reads.
#pragma once

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>

namespace oiw::server {

// How long ticks took. A tick has 8 ms.
struct TickTimes {
    static constexpr std::array<double, 8> bounds{0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.032, 0.128};

    void add(double seconds);

    std::array<int64_t, bounds.size()> within{};
    int64_t count = 0;
    double sum = 0;
};

class MetricsText {
public:
    using Label = std::pair<std::string_view, std::string_view>;

    void gauge(std::string_view name, double value, std::string_view help,
               std::initializer_list<Label> labels = {});
    void counter(std::string_view name, double value, std::string_view help);
    void histogram(std::string_view name, const TickTimes& times, std::string_view help);

    const std::string& text() const { return text_; }

private:
    void declare(std::string_view name, std::string_view type, std::string_view help);

    std::string text_;
};

}  // namespace oiw::server
