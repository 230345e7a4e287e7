export type SampleId = "orders" | "library" | "trips";

export interface Sample {
  readonly id: SampleId;
  readonly title: string;
  readonly size: string;
  readonly about: string;
  /** The first is asked when the sample opens, and the rest lead its suggestions. */
  readonly questions: readonly string[];
}

export const SAMPLES: readonly Sample[] = [
  {
    id: "orders",
    title: "Coffee roaster",
    size: "One table",
    about: "Two years of orders, with products, cities and ratings.",
    questions: [
      "Total revenue by city for coffee in 2025",
      "Revenue per month",
      "Which product has the highest average rating?",
      "What percent of orders were returned?",
      "Top 5 products by quantity",
    ],
  },
  {
    id: "library",
    title: "Town library",
    size: "Four related tables",
    about: "Books, authors, members and loans, joined by their keys.",
    questions: [
      "How many books are there in each genre?",
      "Number of loans by genre",
      "Total fines by branch",
      "Which author has the most books?",
      "Average age of members by branch",
    ],
  },
  {
    id: "trips",
    title: "Bike share",
    size: "100,000 rows",
    about: "A year of trips from eight stations, with distances and fares.",
    questions: [
      "How many trips per month for each kind of bike?",
      "Average duration by bike",
      "Top 3 stations by total fare",
      "Electric trips longer than 11 km",
    ],
  },
];
