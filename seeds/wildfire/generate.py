"""Writes made-up weather and fires in IBM's two layouts. The defaults give the sample beside this script.

python generate.py FOLDER --years 16 --every 1     # the size of the real files
"""

import argparse
import csv
import math
import random
from datetime import date, timedelta
from pathlib import Path

SUMMER_HEAT = {"NSW": 31, "NT": 35, "QL": 33, "SA": 32, "TA": 19, "VI": 26, "WA": 34}
WEATHER_HEADER = ["Date", "Region", "Parameter", "count()[unit: km^2]", "min()", "max()", "mean()", "variance()"]
FIRES_HEADER = [
    *("Region", "Date", "Estimated_fire_area", "Mean_estimated_fire_brightness"),
    *(
        "Mean_estimated_fire_radiative_power",
        "Mean_confidence",
        "Std_confidence",
        "Var_confidence",
        "Count",
        "Replaced",
    ),
]


def weather_of(rng: random.Random, summer: float, heat: float) -> dict[str, float]:
    """`summer` runs from -1 in July to 1 in January."""
    return {
        "Precipitation": rng.expovariate(1 / (9 - 3 * summer)),
        "RelativeHumidity": min(100, rng.gauss(80 - 6 * summer, 6)),
        "SoilWaterContent": rng.gauss(0.42 - 0.04 * summer, 0.03),
        "SolarRadiation": rng.gauss(23 + 8 * summer, 2.5),
        "Temperature": heat,
        "WindSpeed": rng.gauss(7, 1.3),
    }


def generate(folder: Path, years: int, every: int, digits: int, seed: int) -> None:
    rng = random.Random(seed)
    days = [date(2005, 1, 1) + timedelta(offset) for offset in range(0, round(years * 365.25), every)]
    weather, fires = [], []
    for day in days:
        summer = math.cos(2 * math.pi * (day.timetuple().tm_yday - 15) / 365.25)
        for region, summer_heat in SUMMER_HEAT.items():
            warmth = 6 * summer + rng.gauss(0, 2.5)
            for parameter, peak in weather_of(rng, summer, summer_heat - 6 + warmth).items():
                figures = (peak * 0.55, peak, peak * 0.8, (peak * 0.1) ** 2)
                weather.append([day, region, parameter, 800000, *(round(value, digits) for value in figures)])
            if rng.random() < 0.65 + 0.03 * warmth:
                area, brightness = rng.lognormvariate(3 + 0.07 * warmth, 0.9), rng.gauss(318 + 0.9 * warmth, 5)
                figures = (round(area, digits), round(brightness, digits), round(rng.uniform(15, 150), digits))
                fires.append([region, f"{day.month}/{day.day}/{day.year}", *figures, 88, 6, 36, math.ceil(area), "R"])
    fires.sort(key=lambda row: str(row[0]))
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in (("weather", [WEATHER_HEADER, *weather]), ("fires", [FIRES_HEADER, *fires])):
        with (folder / f"generated_{name}.csv").open("w", newline="") as stream:
            csv.writer(stream, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent)
    parser.add_argument("--years", type=int, default=3)
    parser.add_argument("--every", type=int, default=10, help="days between observations")
    parser.add_argument("--digits", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2005)
    generate(**vars(parser.parse_args()))
