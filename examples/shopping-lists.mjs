// Made-up shopping lists in English and Chinese, for the other examples. The two share no character.
const GOODS = Object.entries({
  bread: '面包',
  milk: '牛奶',
  eggs: '鸡蛋',
  rice: '大米',
  apples: '苹果',
  tofu: '豆腐',
  coffee: '咖啡',
  beef: '牛肉',
  bananas: '香蕉',
  onions: '洋葱',
  honey: '蜂蜜',
  beer: '啤酒',
  garlic: '大蒜',
  grapes: '葡萄',
  noodles: '面条',
  butter: '黄油',
  soap: '肥皂',
  lemons: '柠檬',
  peanuts: '花生',
  spinach: '菠菜',
  candles: '蜡烛',
  biscuits: '饼干',
  mushrooms: '蘑菇',
  batteries: '电池',
});

let state = 1;

/** The same numbers from 0 to 1 on every run. */
export function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

const lists = Array.from({ length: 150 }, () => GOODS.filter((_, rank) => random() < 0.35 - 0.01 * rank));

export const english = { documents: lists.map((goods) => goods.map(([word]) => word).join(', ')) };
export const chinese = { documents: lists.map((goods) => goods.map(([, word]) => word).join('、')).sort() };
